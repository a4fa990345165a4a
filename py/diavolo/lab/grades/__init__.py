"""Sort deals into easy, medium and hard. `grade_deals` is the command."""
