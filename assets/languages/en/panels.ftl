panel-back = Back
