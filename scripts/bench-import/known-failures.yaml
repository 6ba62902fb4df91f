# The samples of corpus.yaml that are not read right, and how each fails.

# No reader looks for an input under its output.
output-above-its-input: unread
