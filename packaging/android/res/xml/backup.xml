<?xml version="1.0" encoding="utf-8"?>
<!-- The games and the settings, without the web view's own data. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="." />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="." />
    </device-transfer>
</data-extraction-rules>
