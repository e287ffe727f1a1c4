<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#f6ecd9</color>
    <bool name="is_light">true</bool>
</resources>
