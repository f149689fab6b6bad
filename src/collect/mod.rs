//! Asks the service what it takes, and turns its answers into observations.
