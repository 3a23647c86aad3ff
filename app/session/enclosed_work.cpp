#include "app/session/enclosed_work.hpp"

#include "app/base/strings.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/kinds/files/scene_reader.hpp"
#include "app/learn/digest.hpp"
#include "app/learn/screen_json.hpp"
#include "app/learn/shelf/shelving.hpp"
#include "app/session/storage/record_merging.hpp"

namespace hitlab {

void set_enclosures_apart(Work& work, Provenance provenance) {
    Enclosures enclosed = take_enclosures(work.screen.scene);
    if (enclosed.empty()) return;
    if (provenance == Provenance::own_from_0_2) {
        work.then.emplace_back(action::MoveOutOfScene{std::move(enclosed)});
        return;
    }
    if (provenance == Provenance::foreign) work.then.emplace_back(offer_of(enclosed));
    work.enclosed = std::move(enclosed);
}

void write_own_screen(const Work& work, ObjectText& object) {
    ScreenState screen = work.screen;
    screen.scene = with_enclosures(screen.scene, work.enclosed);
    write_screen(screen, object);
    object.add_flag("on-offer", !work.enclosed.empty());
    ObjectText stand_ins;
    for (const auto& [id, stored] : work.stand_ins) {
        ObjectText one;
        one.add("example", std::to_string(stored.example))
            .add_flag("shown", stored.is_shown)
            .add_flag("chosen", stored.is_chosen)
            .add_flag("saved", stored.is_saved);
        if (stored.edited) one.add("scene", scene_json(*stored.edited));
        stand_ins.add(view_ids[id], one.text());
    }
    if (!work.stand_ins.empty()) object.add("stand-ins", stand_ins.text());
}

std::map<ViewId, StoredStandIn> read_stand_ins(const Json& object) {
    std::map<ViewId, StoredStandIn> all;
    if (!object.find("stand-ins")) return all;
    for (const auto& [id, one] : object.at("stand-ins").members()) {
        StoredStandIn& stored = all[read_choice(id, view_ids)];
        stored = {.example = read_count(one.at("example")),
                  .is_shown = read_flag(one, "shown"),
                  .is_chosen = read_flag(one, "chosen"),
                  .is_saved = read_flag(one, "saved")};
        SceneBuilder builder;
        if (const auto scene = one.find("scene")) stored.edited = read_scene_json(*scene, builder);
    }
    return all;
}

Provenance provenance_of_own(const Json& object) {
    return read_flag(object, "on-offer") ? Provenance::own : Provenance::own_from_0_2;
}

Notice offer_of(const Enclosures& enclosed) {
    const Text code =
        tr("Somebody's code came with this. If you take it, any code of yours for the same task "
           "stays under it as a comment.");
    const Text lesson = tr("A lesson came with this: “{0}”.", excerpt(enclosed.lesson.title));
    Text text = enclosed.has_code() ? code : lesson;
    if (enclosed.has_code() && enclosed.has_lesson()) text = tr("{0} {1}", lesson, code);
    return {text, Notice::Tone::plain, ShareCommand::take_enclosures};
}

Text taking_label(const Enclosures& enclosed) {
    if (!enclosed.has_lesson()) return tr("Take the code");
    return enclosed.has_code() ? tr("Take the lesson and the code") : tr("Put it on my shelf");
}

void take_into(Profile& profile, const Enclosures& enclosed) {
    StudyRecord brought{.code = enclosed.in_lessons};
    for (const auto& [task, attempt] : enclosed.attempts)
        brought.code[own_code_key(task)] = attempt;
    profile.record = with_imported(profile.record, brought, profile.words);
    if (!enclosed.has_lesson()) return;

    ShelvedLesson lesson{enclosed.lesson};
    // Release 0.2 kept the edition that was last sent among the lessons that had been opened.
    for (const KeptLesson& kept : profile.record.lessons) {
        try {
            if (kept.id == lesson.draft.id)
                add_edition(lesson, lesson_kept_as(kept)->edition, kept.source);
        } catch (const FileError&) {
            continue;  // No result could be marked against it.
        }
    }
    profile.lesson_in_form = shelve(profile.shelf, lesson, profile.words);
}

void move_once_into(Profile& profile, const Enclosures& enclosed) {
    if (profile.record.moved.insert(digest_of(scene_json(with_enclosures({}, enclosed)))).second)
        take_into(profile, enclosed);
}

}  // namespace hitlab
