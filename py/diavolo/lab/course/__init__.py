"""Makes and measures the course: its drills, its whole deals, and what each stage gains."""
