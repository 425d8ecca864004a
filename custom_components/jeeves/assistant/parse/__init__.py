"""From words to requests, by a language's data and the home's names. No live state is read."""
