import java.io.File;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.List;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.formats.RDFXMLDocumentFormat;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.io.FileDocumentSource;
import org.semanticweb.owlapi.model.*;
import org.semanticweb.owlapi.rio.RioTurtleParserFactory;
import org.semanticweb.owlapi.util.OWLEntityRemover;

/**
 * Edits an ontology through the OWL API, as Protege's class views do.
 *
 * Arguments: the Turtle file, a folder, then edits such as "move|IRI|IRI". It saves unedited.ttl,
 * edited.ttl and edited.owl (RDF/XML) in the folder.
 */
public class Edit {
    static final String SKOS = "http://www.w3.org/2004/02/skos/core#";
    static final OWLDataFactory factory = OWLManager.getOWLDataFactory();
    static OWLOntology ontology;

    public static void main(String[] args) throws Exception {
        ontology = OWLManager.createOWLOntologyManager().createOntology();
        new RioTurtleParserFactory().createParser().parse(
            new FileDocumentSource(new File(args[0])), ontology, new OWLOntologyLoaderConfiguration());
        save(new File(args[1], "unedited.ttl"), new TurtleDocumentFormat());
        for (String edit : List.of(args).subList(2, args.length)) {
            String[] parts = edit.split("\\|");
            apply(parts[0], factory.getOWLClass(parts[1]), parts[parts.length - 1]);
        }
        save(new File(args[1], "edited.ttl"), new TurtleDocumentFormat());
        save(new File(args[1], "edited.owl"), new RDFXMLDocumentFormat());
    }

    static void apply(String action, OWLClass concept, String value) {
        switch (action) {
            case "move":
                ontology.remove(ontology.getSubClassAxiomsForSubClass(concept));
                ontology.add(factory.getOWLSubClassOfAxiom(concept, factory.getOWLClass(value)));
                break;
            case "label":
                ontology.add(factory.getOWLDeclarationAxiom(concept));
                set(concept, factory.getRDFSLabel(), value);
                break;
            case "deprecate":
                ontology.add(factory.getDeprecatedOWLAnnotationAssertionAxiom(concept.getIRI()));
                break;
            case "delete":
                OWLEntityRemover remover = new OWLEntityRemover(List.of(ontology));
                concept.accept(remover);
                ontology.applyChanges(remover.getChanges());
                break;
            default:
                set(concept, factory.getOWLAnnotationProperty(SKOS + action), value);
        }
    }

    static void set(OWLClass concept, OWLAnnotationProperty property, String text) {
        for (OWLAnnotationAssertionAxiom axiom : ontology.getAnnotationAssertionAxioms(concept.getIRI())) {
            if (axiom.getProperty().equals(property)) {
                ontology.remove(axiom);
            }
        }
        ontology.add(factory.getOWLAnnotationAssertionAxiom(
            property, concept.getIRI(), factory.getOWLLiteral(text, "en")));
    }

    static void save(File file, OWLDocumentFormat format) throws Exception {
        try (OutputStream stream = new FileOutputStream(file)) {
            ontology.saveOntology(format, stream);
        }
    }
}
