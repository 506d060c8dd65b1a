"""An analysed corpus to topics, document clusters and tf-itf weights."""
