#include "mw-application.h"
#include "mw-process.h"

/* Maps are drawn with cairo anyway. Setting up OpenGL for the rest would double the time to start
 * and the memory, and without a graphics card make every frame ten times slower. */
static void
prefer_cairo (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  if (gtk_get_minor_version () < 16)
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
  else
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
}

int
main (int argc, char **argv)
{
  prefer_cairo ();
  mw_process_init ();

  g_autoptr (MwApplication) application = mw_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
