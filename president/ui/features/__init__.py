"""The features, a folder each. They share only `ui.shared`, and reach each other by command."""
