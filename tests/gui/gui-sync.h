/* The parts of the driver share these waits. Tests need only gui-driver.h. */

#pragma once

void gui_wait_for_frame (void);
void gui_wait_for_window_manager (void);
/* Waits until the frontmost window has the keyboard focus. */
void gui_wait_for_focus (void);
