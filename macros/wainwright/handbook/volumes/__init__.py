"""Says what each kind of PDF holds, and in what order: the handbook, booklets, handouts and cards."""
