"""The creatures' drawings. Each fills the square from -50 to 50, with y running down."""
