# Each folder in data/ is one set of rules. Copy this one, or replace it with your own.
name: Alchemy
summary: Brew potions, and hope that nothing goes wrong.
