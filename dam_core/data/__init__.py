"""What goes into the model: data sets, memory sets, and the files that people bring."""
