<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings: with them, a click waits for the window manager and keys overtake it. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <mouse><context name="Root"><mousebind button="Right" action="Press"><action name="Focus"/></mousebind></context></mouse>
</openbox_config>
