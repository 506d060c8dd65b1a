"""The analysed corpus as arrays of integers, and the counting that works on them."""
