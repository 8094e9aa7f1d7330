<?xml version="1.0" encoding="utf-8"?>
<problem short-name="{problem}">
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>{milliseconds}</time-limit>
      <memory-limit>{bytes}</memory-limit>
      <test-count>{count}</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
{tests}      </tests>
    </testset>
  </judging>
</problem>
