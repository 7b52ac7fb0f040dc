#include "mw-application.h"
#include "mw-process.h"
#include "mw-renderer.h"

int
main (int argc, char **argv)
{
  mw_process_init ();
  mw_renderer_prepare ();

  g_autoptr (MwApplication) application = mw_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
