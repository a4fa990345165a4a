"""Programs that make and measure the data that the project ships. No browser loads them."""
