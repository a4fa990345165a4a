"""Sort deals into easy, medium and hard, and check that the grades mean something."""
