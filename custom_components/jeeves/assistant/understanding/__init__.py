"""Choose among the readings of a sentence, and take it apart into clauses. Nothing acts."""
