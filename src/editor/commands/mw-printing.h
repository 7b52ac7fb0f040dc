#pragma once

#include "mw-page.h"

/* Asks whether a maze's solution is wanted, then shows the print dialog. */
void mw_print (MwPage *page, const MwOptions *options);

/* The map fitted to a page and, @with_solution, a second page that shows it. */
GtkPrintOperation *mw_print_operation_new (const MwMap *map, const MwOptions *options,
                                           gboolean with_solution);
