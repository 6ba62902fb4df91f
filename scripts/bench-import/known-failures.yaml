# The samples of corpus.yaml that are not read right, and how each fails.

# No reader looks for an input under its output.
output-above-its-input: unread
# Each line of a paragraph looks like a row of its own.
unlabelled-triples-minus-as-separator: wrong, with a doubt
