"""The CDK app. It knows the rest of the project by path alone."""
