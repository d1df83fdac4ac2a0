"""One module for each Lambda function, with its `handler`, and their OpenAPI document."""
