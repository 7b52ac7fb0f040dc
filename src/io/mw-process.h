#pragma once

#include <glib.h>

/* What both programs do first: locale, translations and signals. */
void mw_process_init (void);
/* The environment as it was then, for programs that this one starts. */
GStrv mw_process_dup_user_environment (void);
/* From now on, running out of memory prints an error and exits with 1, where GLib would abort. */
void mw_process_fail_without_memory (const char *program);
/* Calls @callback from the main loop when the system or the terminal asks this process to end. */
void mw_process_on_termination (GSourceFunc callback, gpointer data);
