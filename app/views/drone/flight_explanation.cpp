#include "app/views/drone/flight_explanation.hpp"
#include "app/base/strings.hpp"

namespace hitlab {

FlightExplanation::FlightExplanation(const Drone& drone)
    : zones_(drone.zones()),
      verdict_(drone.flight().reading().verdict),
      counters_(drone.flight().reading().counters),
      missed_(drone.flight().misses().size()),
      speed_(drone.speed()) {}

Headline FlightExplanation::headline(const Translator& words) const {
    const auto name = [&](std::size_t hit) {
        return excerpt(words(zones_.name_of(verdict_.hits[hit].shape)));
    };
    Text sentence = tr("The sensor is in no zone.");
    if (verdict_.hits.size() == 1) sentence = tr("The sensor finds “{0}”.", name(0));
    if (verdict_.hits.size() == 2)
        sentence = tr("The sensor finds “{0}” and “{1}”.", name(0), name(1));
    if (verdict_.hits.size() > 2)
        sentence = tr("The sensor finds {0} zones.", verdict_.hits.size());
    return {verdict_.location, words(verdict_word(verdict_.location)), words(sentence)};
}

std::optional<double> FlightExplanation::measure(MeasureId id) const {
    if (id == MeasureId::box_tests) return static_cast<double>(counters_.boxes);
    if (id == MeasureId::precise_tests) return static_cast<double>(counters_.precise_tests);
    if (id == MeasureId::zones_hit) return static_cast<double>(verdict_.hits.size());
    if (id == MeasureId::zones) return static_cast<double>(zones_.shapes().size());
    if (id == MeasureId::zones_missed) return static_cast<double>(missed_);
    return id == MeasureId::speed ? std::optional(speed_) : std::nullopt;
}

}  // namespace hitlab
