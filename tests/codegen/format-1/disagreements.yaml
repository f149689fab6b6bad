disagreements: []
