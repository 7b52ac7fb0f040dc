/* Exports binary glTF 2.0: a header, JSON, and a buffer with the vertices and the textures. */

#include "mw-glb-nodes.h"
#include "mw-images.h"
#include "mw-mesh.h"
#include "mw-notes.h"
#include "mw-tiles.h"

#include <glib/gi18n.h>

/* glTF uses OpenGL's numbers for types and for the targets ARRAY_BUFFER and ELEMENT_ARRAY_BUFFER.
 * A vertex is eight floats: its position, its normal and its place in the texture. */
#define UNSIGNED_INT 5125
#define FLOAT 5126
#define VERTEX_VIEW ",'target':34962,'byteStride':32"
#define INDEX_VIEW ",'target':34963"

static const char *const material_names[MW_N_MATERIALS] = { "ground",       "wall",   "terrace-top",
                                                            "terrace-side", "wood",   "steel",
                                                            "stone",        "thorns", "ceiling" };

/* These arrays of glTF are built side by side, and refer to each other by index. */
enum
{
  MESHES,
  ACCESSORS,
  VIEWS,
  MATERIALS,
  TEXTURES,
  IMAGES,
  N_LISTS
};

typedef struct
{
  GString *lists[N_LISTS]; /* the JSON between the brackets */
  int view_count, accessor_count, material_count;
  int materials[MW_N_MATERIALS]; /* one more than the index; 0 while unused */
  GString *buffer;
} Scene;

static void
append_word (GString *out, guint32 word)
{
  g_string_append_len (out, (const char *) &(guint32){ GUINT32_TO_LE (word) }, sizeof word);
}

static void
append_float (GString *out, float number)
{
  guint32 word;

  memcpy (&word, &number, sizeof word);
  append_word (out, word);
}

static void
pad (GString *out, char filler)
{
  while (out->len % 4 != 0)
    g_string_append_c (out, filler);
}

/* Adds a view of the buffer from @start to its end, with the JSON members in @details. */
static void
add_view (Scene *scene, gsize start, const char *details)
{
  mw_json_append (scene->lists[VIEWS], "{'buffer':0,'byteOffset':%zu,'byteLength':%zu%s}", start,
                  scene->buffer->len - start, details);
  scene->view_count++;
  pad (scene->buffer, 0);
}

/* Adds an accessor into the last view, and makes it the member @key of the current mesh. @least and
 * @most are the bounds of positions, and otherwise NULL. */
static void
add_accessor (Scene *scene, const char *key, const char *type, int offset, guint count,
              const double *least, const double *most)
{
  GString *json = scene->lists[ACCESSORS];

  mw_json_append (scene->lists[MESHES], "'%s':%d", key, scene->accessor_count++);
  mw_json_append (json,
                  "{'bufferView':%d,'byteOffset':%d,'componentType':%d,'count':%u,'type':'%s'",
                  scene->view_count - 1, offset,
                  g_str_equal (type, "SCALAR") ? UNSIGNED_INT : FLOAT, count, type);
  if (least != NULL)
    {
      mw_json_append_numbers (mw_json_append_key (json, "min"), least, MW_N_AXES);
      mw_json_append_numbers (mw_json_append_key (json, "max"), most, MW_N_AXES);
    }
  mw_json_append (json, "}");
}

/* A material, its texture and its image have the same index. */
static void
add_material (Scene *scene, MwMaterial material)
{
  g_autoptr (cairo_surface_t) texture = cairo_image_surface_create_for_data (
      (guchar *) mw_material_get_texture (material)->levels[0], CAIRO_FORMAT_RGB24, MW_TEXTURE_SIZE,
      MW_TEXTURE_SIZE, 4 * MW_TEXTURE_SIZE);
  gsize start = scene->buffer->len;

  mw_json_append (
      scene->lists[MATERIALS],
      "{'name':'%s','pbrMetallicRoughness':{'metallicFactor':0.0,'baseColorTexture':{'index':%d}}}",
      material_names[material], scene->material_count);
  mw_json_append (scene->lists[TEXTURES], "{'source':%d}", scene->material_count);
  mw_json_append (scene->lists[IMAGES], "{'name':'%s','mimeType':'image/png','bufferView':%d}",
                  material_names[material], scene->view_count);
  mw_png_write (texture, scene->buffer, NULL, NULL);
  add_view (scene, start, "");
  scene->materials[material] = ++scene->material_count;
}

/* The corners go anticlockwise, as seen from outside. */
static void
append_corners (GString *buffer, const MwFace *face)
{
  int first = (face->axis + 2 - face->faces_higher) % MW_N_AXES,
      second = MW_N_AXES - face->axis - first;

  for (int corner = 0; corner < 4; corner++)
    {
      float point[MW_N_AXES] = { face->low[0], face->low[1], face->low[2] };

      point[first] = (corner == 1 || corner == 2 ? face->high : face->low)[first];
      point[second] = (corner >= 2 ? face->high : face->low)[second];
      for (int axis = 0; axis < MW_N_AXES; axis++)
        append_float (buffer, point[axis]);
      for (int axis = 0; axis < MW_N_AXES; axis++)
        append_float (buffer, axis != face->axis ? 0 : face->faces_higher ? 1 : -1);
      append_float (buffer, (float) mw_face_get_texel (face, point).x);
      append_float (buffer, (float) mw_face_get_texel (face, point).y);
    }
}

static void
add_vertices (Scene *scene, const GArray *faces)
{
  double least[MW_N_AXES] = { G_MAXFLOAT, G_MAXFLOAT, G_MAXFLOAT },
         most[MW_N_AXES] = { -G_MAXFLOAT, -G_MAXFLOAT, -G_MAXFLOAT };
  gsize start = scene->buffer->len;

  for (guint i = 0; i < faces->len; i++)
    {
      const MwFace *face = &g_array_index (faces, MwFace, i);

      append_corners (scene->buffer, face);
      for (int axis = 0; axis < MW_N_AXES; axis++)
        {
          least[axis] = MIN (least[axis], face->low[axis]);
          most[axis] = MAX (most[axis], face->high[axis]);
        }
    }

  add_view (scene, start, VERTEX_VIEW);
  mw_json_append (scene->lists[MESHES], "'attributes':{");
  add_accessor (scene, "POSITION", "VEC3", 0, 4 * faces->len, least, most);
  add_accessor (scene, "NORMAL", "VEC3", 3 * 4, 4 * faces->len, NULL, NULL);
  add_accessor (scene, "TEXCOORD_0", "VEC2", 6 * 4, 4 * faces->len, NULL, NULL);
  mw_json_append (scene->lists[MESHES], "}");
}

static void
add_triangles (Scene *scene, guint face_count)
{
  static const int corners[6] = { 0, 1, 2, 0, 2, 3 };
  gsize start = scene->buffer->len;

  for (guint i = 0; i < 6 * face_count; i++)
    append_word (scene->buffer, i / 6 * 4 + corners[i % 6]);

  add_view (scene, start, INDEX_VIEW);
  add_accessor (scene, "indices", "SCALAR", 0, 6 * face_count, NULL, NULL);
}

static void
add_mesh (Scene *scene, const MwMesh *mesh, const char *name)
{
  mw_json_append (scene->lists[MESHES], "{'name':'%s','primitives':[", name);
  for (MwMaterial material = 0; material < MW_N_MATERIALS; material++)
    if (mesh->faces[material]->len > 0)
      {
        if (scene->materials[material] == 0)
          add_material (scene, material);
        mw_json_append (scene->lists[MESHES], "{'material':%d", scene->materials[material] - 1);
        add_vertices (scene, mesh->faces[material]);
        add_triangles (scene, mesh->faces[material]->len);
        mw_json_append (scene->lists[MESHES], "}");
      }
  mw_json_append (scene->lists[MESHES], "]}");
}

static void
write_scene (const MwMap *map, const MwMesh *terrain, GString *json, GString *buffer)
{
  static const char *const keys[N_LISTS] = { "meshes",    "accessors", "bufferViews",
                                             "materials", "textures",  "images" };
  g_autoptr (MwMesh) elevator = mw_mesh_new_elevator ();
  Scene scene = { .buffer = buffer };

  for (int list = 0; list < N_LISTS; list++)
    scene.lists[list] = g_string_new (NULL);

  add_mesh (&scene, terrain, "terrain");
  if (mw_map_get_info (map)->has_floors
      && memchr (map->cells, MW_TILE_ELEVATOR, mw_map_area (map)) != NULL)
    add_mesh (&scene, elevator, "elevator");

  mw_json_append (json, "{'asset':{'version':'2.0','generator':'Mazewright'}");
  mw_glb_append_nodes (json, map);
  for (int list = 0; list < N_LISTS; list++)
    {
      mw_json_append (json, "'%s':[%s]", keys[list], scene.lists[list]->str);
      g_string_free (scene.lists[list], TRUE);
    }
  mw_json_append (json, "'buffers':[{'byteLength':%zu}]}", buffer->len);
}

static MwMesh *
new_terrain (const MwWriting *writing, GError **error)
{
  if (!mw_glb_check_nodes (writing->map, error))
    return NULL;
  g_autoptr (MwMesh) mesh = mw_mesh_new (
      writing->map, mw_options_get_flag (writing->options, "ceilings"),
      mw_options_get_number (writing->options, "wall-height"), writing->progress, error);

  if (mesh == NULL || mw_mesh_count_faces (mesh) > 0)
    return g_steal_pointer (&mesh);

  mw_fail (error, MW_ERROR_INPUT, _ ("This map is all void, so it makes no scene"));
  return NULL;
}

static void
append_chunk (GString *out, const char type[4], const GString *content)
{
  append_word (out, content->len);
  g_string_append_len (g_string_append_len (out, type, 4), content->str, (gssize) content->len);
}

static gboolean
write_glb (const MwWriting *writing, GString *out, GError **error)
{
  g_autoptr (MwMesh) terrain = new_terrain (writing, error);

  if (terrain == NULL)
    return FALSE;

  g_autoptr (GString) buffer = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  write_scene (writing->map, terrain, text, buffer);
  pad (text, ' ');
  append_word (g_string_append (out, "glTF"), 2);
  append_word (out, 12 + 8 + text->len + 8 + buffer->len);
  append_chunk (out, "JSON", text);
  append_chunk (out, "BIN", buffer);
  return TRUE;
}

static gboolean
preview_glb (const MwWriting *writing, MwExportPreview *preview, GError **error)
{
  g_autoptr (MwMesh) terrain = new_terrain (writing, error);

  if (terrain == NULL)
    return FALSE;

  int triangles = 2 * (int) mw_mesh_count_faces (terrain);

  preview->image = mw_mesh_make_picture (terrain, MW_PREVIEW_SIDE);
  preview->summary =
      g_strdup_printf (ngettext ("%d triangle", "%d triangles", triangles), triangles);
  return TRUE;
}

static const MwOptionSpec ceilings = { "ceilings", N_ ("Ceilings"),
                                       N_ ("Close the scene from above"), MW_OPTION_FLAG, "false" };
static const MwOptionSpec wall_height = {
  "wall-height", N_ ("Wall Height"),  N_ ("In tiles"), MW_OPTION_NUMBER, "2", 0.01,
  1000,          .only_for = MW_MAZES
};
static const MwOptionSpec *const options[] = { &ceilings, &wall_height, &mw_notes_option, NULL };

const MwFormat mw_format_glb = {
  .name = "glb",
  .label = N_ ("glTF Scene"),
  .extension = ".glb",
  .also_writes = MW_MAZES | MW_LEVELS,
  .signature = "glTF\x02",
  .is_export = TRUE,
  .is_binary = TRUE,
  .about = N_ ("A 3D scene for Godot, Unity and Blender, with one unit a tile."),
  .options = options,
  .write = write_glb,
  .preview = preview_glb,
};
