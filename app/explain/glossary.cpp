#include "app/explain/glossary.hpp"

#include <sstream>

namespace hitlab {

std::span<const Definition> all_definitions() {
    static const std::vector<Definition> definitions{
        {tr("its box|their boxes|bounding box|bounding boxes|broad phase|candidate"),
         tr("Broad phase (AABB)"),
         tr("A shape's box is the smallest upright rectangle round it. Testing it first is cheap "
            "and rules most shapes out; the rest are candidates."),
         "broad-phase"},
        {tr("precise test|precise tests|narrow phase"), tr("Precise test (narrow phase)"),
         tr("The test of the shape itself, which only candidates get. It gives the answer, and "
            "costs more than the box."),
         "broad-phase"},
        {tr("border|outline"), tr("Border"),
         tr("The outline is the line round a shape, and the border is everything within ε of it. "
            "It is a third answer, besides inside and outside."),
         "three-answers"},
        {tr("tolerance|ε"), tr("Tolerance (epsilon)"),
         tr("How near the outline a point has to be to count as on the border. It is a distance in "
            "the world, so it has to suit the scene's units."),
         "tolerance"},
        {tr("double|doubles"), tr("Double (floating point)"),
         tr("The computer's usual number, with about 16 digits. Most decimals, such as 4.4, are "
            "not doubles, and become the nearest one that is."),
         "tolerance"},
        {tr("border rules|half-open"), tr("Border rule"),
         tr("It makes a yes or no of a point on the border: closed takes it and open leaves it. "
            "Half-open takes only the left and bottom sides, so that tiles never share a point."),
         "rectangle"},
        {tr("squared distance"), tr("Squared distance"),
         tr("dx² + dy², which is Pythagoras without the square root. Of two distances, the smaller "
            "also has the smaller square."),
         "circle"},
        {tr("two intervals|interval|intervals"), tr("Interval"),
         tr("All the numbers between a low end and a high end. An upright rectangle is one "
            "interval on the x axis and one on the y axis."),
         "rectangle"},
        {tr("local space|own coordinates"), tr("Local space (object space)"),
         tr("Coordinates as the shape sees them, in which it is upright and at the origin. Moving "
            "one point there is cheaper than moving the whole shape."),
         "spaces"},
        {tr("cross product|cross products|three signs|signs"),
         tr("Cross product (orientation test)"),
         tr("For two arrows u and v, it is u.x·v.y − u.y·v.x. It is positive when v points to the "
            "left of u, negative to the right, and zero in line."),
         "side"},
        {tr("barycentric|weight|weights"), tr("Barycentric weights"),
         tr("How much of each vertex goes into P, adding up to 1. All three are positive just when "
            "P is inside the triangle."),
         "triangle"},
        {tr("degenerate|flat"), tr("Degenerate shape"),
         tr("One that has collapsed, such as a triangle with its vertices in line. It has an "
            "outline, but no inside."),
         "triangle"},
        {tr("ray test|ray|crossing|crossings"), tr("Ray test (crossing number)"),
         tr("A ray is a half-line from P, and a crossing is where it passes through an edge. Each "
            "one swaps inside and outside, so an odd count means inside."),
         "ray"},
        {tr("winding|fill rule|even-odd|non-zero"), tr("Fill rule (winding number)"),
         tr("Even-odd fills where the crossings are odd. Non-zero counts +1 for a rising edge and "
            "−1 for a falling one, and fills where that winding number is not zero."),
         "fill"},
        {tr("signed distance|distance field"), tr("Signed distance (SDF)"),
         tr("The distance from P to the nearest point of the outline, with a minus sign if P is "
            "inside. Its value at every point is the distance field."),
         "distance"},
        {tr("word|words|shifted|shift|rows"), tr("Word, shift and AND"),
         tr("A word is 64 bits, one for each pixel of a row. A shift slides them sideways, and AND "
            "keeps the bits that are 1 in both words."),
         "bits"},
        {tr("mask|mask's|ghost hit|pixels"), tr("Pixel mask (bitmask)"),
         tr("One bit for each pixel of a sprite, which says whether it is solid. Where boxes "
            "overlap and masks do not, a box test reports a ghost hit."),
         "masks"},
        {tr("vector|vectors"), tr("Vector"),
         tr("A move with a length and a direction, written as how far it goes on x and on y. The "
            "vector from A to B is B − A."),
         "vectors"},
        {tr("unit vector|unit vectors"), tr("Unit vector"),
         tr("A vector of length 1, which gives only a direction. Divide any vector by its length "
            "to get one."),
         "vectors"},
        {tr("dot product|dot products"), tr("Dot product"),
         tr("For two vectors u and v, it is u.x·v.x + u.y·v.y. It is positive when they point the "
            "same way, and zero at right angles."),
         "dot"},
        {tr("shadow|shadows|projection"), tr("Shadow (projection)"),
         tr("Where a point lands when it drops onto a line at right angles. The shadow of a whole "
            "shape is an interval of that line."),
         "dot"},
        {tr("normal|normals"), tr("Normal"),
         tr("A unit vector at right angles to an edge or a wall. It says which way the wall "
            "faces."),
         "normals"},
        {tr("convex|concave"), tr("Convex and concave"),
         tr("A convex shape has no dents: the line between any two of its points stays inside it. "
            "A shape with a dent is concave."),
         "side"},
        {tr("separating axis|separating axes"), tr("Separating axis (SAT)"),
         tr("A line on which the shadows of two shapes do not meet. Two convex shapes are apart if "
            "there is one."),
         "separating-axes"},
        {tr("minkowski sum"), tr("Minkowski sum"),
         tr("Shape A, grown by shape B. B overlaps A just when its middle is inside the grown "
            "shape."),
         "minkowski"},
        {tr("sweep|tunnelling"), tr("Sweep (continuous collision detection)"),
         tr("A test of a whole move, which finds the time of its first contact. Without it a fast "
            "body can jump through a wall, which is called tunnelling."),
         "tunnelling"},
        {tr("slab|slabs"), tr("Slab"),
         tr("The endless strip between two opposite sides of a box. A box is where its two slabs "
            "cross."),
         "rays"},
        {tr("restitution"), tr("Restitution"),
         tr("The share of its speed toward a wall that a body keeps when it bounces. It is 1 for a "
            "perfect bounce, and 0 for none."),
         "bouncing"},
        {tr("uniform grid|cell|cells"), tr("Uniform grid"),
         tr("Space cut into equal squares, which are called cells. Only objects that share a cell "
            "need to be tested against each other."),
         "grid"},
        {tr("spatial hash|bucket|buckets"), tr("Spatial hash"),
         tr("A grid that keeps only the cells that are in use. A formula turns each cell into the "
            "number of a bucket, which is a place in a table."),
         "grid"},
        {tr("sweep and prune"), tr("Sweep and prune (sort and sweep)"),
         tr("A broad phase that sorts the boxes along one axis. Only boxes whose intervals overlap "
            "on that axis are tested."),
         "sweep-and-prune"},
        {tr("quadtree|capacity"), tr("Quadtree"),
         tr("A square that splits into four smaller ones when it holds more objects than its "
            "capacity. So the squares are small only where it is crowded."),
         "trees"},
        {tr("tree of boxes|bvh"), tr("Tree of boxes (BVH)"),
         tr("Boxes round groups of objects, and larger boxes round groups of those. It is also "
            "called a bounding volume hierarchy."),
         "trees"},
        {tr("convex hull|hull"), tr("Convex hull"),
         tr("The smallest convex shape that holds some points. It is the shape that a rubber band "
            "would take round them."),
         "convex-hull"},
        {tr("support point|support points"), tr("Support point"),
         tr("The point of a shape that is farthest in a given direction. It is all that GJK and "
            "EPA ask of a shape."),
         "gjk"},
        {tr("minkowski difference"), tr("Minkowski difference (A − B)"),
         tr("Every point of A minus every point of B. It holds the origin just when the two shapes "
            "meet."),
         "gjk"},
        {tr("simplex"), tr("Simplex"),
         tr("A point, a segment or a triangle. GJK makes one from support points, and walks it "
            "toward the origin."),
         "gjk"},
        {tr("voronoi region|voronoi regions"), tr("Voronoi region"),
         tr("All the points that are nearer to one corner or side of a shape than to any other "
            "part of it."),
         "gjk"},
        {tr("gjk"), tr("GJK (Gilbert–Johnson–Keerthi)"),
         tr("A test for any two convex shapes, which also finds the gap between them. It looks for "
            "the point of A − B that is nearest to the origin."),
         "gjk"},
        {tr("epa"), tr("EPA (expanding polytope algorithm)"),
         tr("It finds the push once GJK has found an overlap. It grows a polygon inside A − B "
            "until the nearest side is on the outline."),
         "epa"},
        {tr("contact point|contact points"), tr("Contact points (manifold)"),
         tr("The places where two shapes press on each other. In the plane, two convex polygons "
            "need at most two."),
         "contact-points"},
        {tr("reference edge|incident edge"), tr("Reference edge and incident edge"),
         tr("The two sides that face each other in an overlap. The reference edge is more square "
            "to the push, and the incident edge is clipped against it."),
         "contact-points"},
    };
    return definitions;
}

Glossary::Glossary(const Translator& words) : language_(words.language()) {
    for (const Definition& definition : all_definitions()) {
        std::istringstream spellings(words(definition.spellings));
        for (std::string spelling; std::getline(spellings, spelling, '|');)
            by_spelling_[spelling] = &definition;
    }
}

const Definition* Glossary::find(std::string_view text) const {
    constexpr std::string_view punctuation = " .,:;?()";
    text.remove_prefix(std::min(text.find_first_not_of(punctuation), text.size()));
    if (text.starts_with("¿")) text.remove_prefix(std::string_view("¿").size());
    const auto found =
        by_spelling_.find(lower_case(text.substr(0, text.find_last_not_of(punctuation) + 1)));
    return found != by_spelling_.end() ? found->second : nullptr;
}

}  // namespace hitlab
