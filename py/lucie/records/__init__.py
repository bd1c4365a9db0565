"""What is kept between visits. docs/formats.md describes each record."""
