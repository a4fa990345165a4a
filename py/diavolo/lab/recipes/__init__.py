"""The recipes that make the shipped data, and `./build.sh recipes`, which lists and runs them."""
