<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-azurefire-replay">
    <comment>Azurefire replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="azurefire"/>
    <glob pattern="*.azr"/>
    <magic priority="60">
      <match type="string" offset="0:3" value="{&quot;format&quot;:&quot;azurefire-replay&quot;"/>
    </magic>
  </mime-type>
</mime-info>
