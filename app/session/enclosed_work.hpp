// Code or a lesson that comes inside a scene. It is offered, and never taken unasked.
#pragma once

#include "app/canvas/view.hpp"
#include "app/io/json/object_text.hpp"

namespace hitlab {

enum class Provenance : std::uint8_t {
    foreign,      ///< A file or a link. What it encloses is offered with a notice.
    own,          ///< This user's stored work. What it encloses has been offered before.
    own_from_0_2  ///< Release 0.2 kept the user's own code and lesson there, so they move out.
};

/// Takes the enclosures out of the work's scene, and adds the actions that deal with them.
void set_enclosures_apart(Work& work, Provenance provenance);

/// Writes work that this user stores, with its enclosures, which are marked as not the user's own.
void write_own_screen(const Work& work, ObjectText& object);
/// Reads the stand-ins from what that has written. Throws FileError.
std::map<ViewId, StoredStandIn> read_stand_ins(const Json& object);

/// For an object that this user stored.
Provenance provenance_of_own(const Json& object);

/// Says what there is, with a button that takes it.
Notice offer_of(const Enclosures& enclosed);
/// The label of that button, and of its item in the File menu.
Text taking_label(const Enclosures& enclosed);

/// Adds the code to the student's record, where any code that it replaces stays as a comment. Puts
/// the lesson on the shelf, and in the form.
void take_into(Profile& profile, const Enclosures& enclosed);

/// The same, unless this device has moved these very ones before.
void move_once_into(Profile& profile, const Enclosures& enclosed);

namespace action {
// clang-format off
struct PutOnOffer { Enclosures enclosed; };
struct MoveOutOfScene { Enclosures enclosed; };
// clang-format on
}  // namespace action

}  // namespace hitlab
