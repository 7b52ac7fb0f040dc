#pragma once

/* What both programs do first: locale, translations and signals. */
void mw_process_init (void);
