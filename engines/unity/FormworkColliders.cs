// Put this file in a folder named Editor. Select an imported level in the Hierarchy, and choose
// Tools > Formwork > Add Colliders. Running it again brings the colliders up to date.
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;

public static class FormworkColliders
{
    const string Menu = "Tools/Formwork/Add Colliders";
    // Unity simplifies a convex collider with more triangles than this.
    const int MostConvexTriangles = 255;
    static readonly Regex Suffix = new Regex("-(col|convcol|colonly|convcolonly|trigger)$");

    [MenuItem(Menu, true)]
    static bool HasSelection() => Selection.transforms.Length > 0;

    [MenuItem(Menu)]
    static void AddColliders()
    {
        var count = 0;
        foreach (var root in Selection.transforms)
        {
            foreach (var filter in root.GetComponentsInChildren<MeshFilter>(true))
            {
                var match = Suffix.Match(filter.name);
                if (!match.Success || filter.sharedMesh == null) continue;
                AddCollider(filter, match.Groups[1].Value);
                count++;
            }
        }
        Debug.Log($"Formwork: set up {count} colliders.");
    }

    static void AddCollider(MeshFilter filter, string suffix)
    {
        var mesh = filter.sharedMesh;
        var isTrigger = suffix == "trigger";
        long corners = 0;
        for (var part = 0; part < mesh.subMeshCount; part++) corners += mesh.GetIndexCount(part);

        if (!filter.TryGetComponent(out MeshCollider collider))
            collider = Undo.AddComponent<MeshCollider>(filter.gameObject);
        Undo.RecordObject(collider, "Add Colliders");
        collider.sharedMesh = mesh;
        // Only a convex collider can be a trigger.
        collider.convex = isTrigger || (suffix.StartsWith("conv") && corners <= 3 * MostConvexTriangles);
        collider.isTrigger = isTrigger;
        PrefabUtility.RecordPrefabInstancePropertyModifications(collider);

        if ((isTrigger || suffix.EndsWith("only")) && filter.TryGetComponent(out MeshRenderer renderer))
        {
            Undo.RecordObject(renderer, "Add Colliders");
            renderer.enabled = false;
            PrefabUtility.RecordPrefabInstancePropertyModifications(renderer);
        }
    }
}
