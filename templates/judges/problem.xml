<?xml version="1.0" encoding="utf-8"?>
<problem short-name="{problem}">
  <judging input-file="" output-file="">
    <testset name="tests">
    </testset>
  </judging>
</problem>
