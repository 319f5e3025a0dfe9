"""What a reader needs to find a rule and come back to it: cards, permalinks and the offline copy."""
