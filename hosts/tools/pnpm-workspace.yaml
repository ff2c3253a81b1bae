overrides:
  # 1.4.14 throws "Undefined dialect json" as Parcel 2.16 reads any package.json.
  '@lezer/lr': 1.4.13
