<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#211a14</color>
    <bool name="is_light">false</bool>
</resources>
