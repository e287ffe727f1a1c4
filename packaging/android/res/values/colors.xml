<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="cloth">#0b3439</color>
</resources>
