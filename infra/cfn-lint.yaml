ignore_checks:
  # The CDK gives each function a DependsOn its role, which the GetAtt already implies.
  - W3005
regions: [eu-west-3, us-east-1]
