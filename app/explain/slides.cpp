#include "app/explain/slides.h"

#include "app/explain/explanation.h"
#include "app/explain/overlays.h"
#include "app/text/clue_words.h"
#include "app/text/places.h"
#include "app/text/technique_text.h"
#include "core/base/match.h"

namespace ninegrid {
namespace {

/// Where a pattern lies, without giving it away: houses, perhaps for one digit, or else cells.
struct Whereabouts {
    std::vector<House> houses;
    std::optional<Digit> digit;
    CellSet cells;
    /// If the cells are those of a clue.
    const Clue* clue = nullptr;
};

Whereabouts whereaboutsOf(const Deduction& deduction, const Layout& layout)
{
    using namespace evidence;
    const auto in = [](House house) { return Whereabouts{.houses = {house}}; };
    const auto at = [](CellSet cells) { return Whereabouts{.cells = cells}; };
    const auto corners = [&](const Rectangle& rectangle) { return at(rectangle.floor | rectangle.roof); };
    const auto on = [&](const ClueFillings& fillings) {
        const Constraint& constraint = layout.constraints()[fillings.constraint];
        return Whereabouts{.cells = constraint.cells, .clue = &layout.clueOf(constraint)};
    };
    return match(
        deduction.evidence, [&](const LastCell& last) { return in(last.house); },
        [&](const HiddenSingle& single) { return in(single.house); },
        [&](const NakedSingle&) { return at({deduction.placement->cell}); },
        [](const LockedCandidates& locked) { return Whereabouts{{locked.base}, locked.digit}; },
        [&](const NakedSubset& subset) { return in(subset.house); },
        [&](const HiddenSubset& subset) { return in(subset.house); },
        [](const Fish& fish) { return Whereabouts{fish.bases, fish.digit}; },
        [](const Turbot& turbot) {
            return Whereabouts{{turbot.arms[0].house, turbot.arms[1].house}, turbot.digit};
        },
        [&](const Wing& wing) { return at({wing.pivot}); },
        [&](const WWing& wing) { return at({wing.twins[0], wing.twins[1]}); },
        [&](const UniqueRectangle1& type) { return corners(type.rectangle); },
        [&](const UniqueRectangle2& type) { return corners(type.rectangle); },
        [&](const UniqueRectangle4& type) { return corners(type.rectangle); },
        [&](const BugPlusOne& bug) { return at({bug.extra.cell}); },
        [&](const Chain& chain) { return at({chain.links.front().from.cell, chain.links.back().to.cell}); },
        [&](const AlsXz& als) { return at(als.sets[0].cells | als.sets[1].cells); },
        [&](const ForcingChain& chain) { return at({chain.assumption.cell}); },
        [&](const RemotePair& remote) { return at({remote.cells.front(), remote.cells.back()}); },
        [&](const UniqueRectangle3& type) { return corners(type.rectangle); },
        [&](const HiddenRectangle& hidden) { return corners(hidden.rectangle); },
        [](const Colouring& colouring) {
            return Whereabouts{{*colouring.links.front().house}, colouring.digit};
        },
        [&](const WxyzWing& wing) { return at(wing.set.cells | CellSet{wing.pincer}); },
        [&](const SueDeCoq& pattern) { return at(pattern.crossing); },
        [&](const GroupedChain& chain) {
            return at(chain.links.front().from.cells | chain.links.back().to.cells);
        },
        [&](const CageRemainder& last) { return in(last.cage); },
        [&](const CageCombinations& cage) { return in(cage.cage); },
        [&](const CageDigit& cage) { return in(cage.cage); },
        [](const CageOverlap& overlap) { return Whereabouts{{overlap.house}, overlap.digit}; },
        [&](const RuleOf45& rule) { return Whereabouts{.houses = rule.sum.houses(layout)}; },
        [&](const ClueFillings& fillings) { return on(fillings); },
        [&](const ClueDigit& held) { return on(held.fillings); },
        [](const SeenPlaces& seen) { return Whereabouts{{seen.house}, seen.digit}; },
        [](const Leftovers& leftovers) { return Whereabouts{.houses = leftovers.lines}; });
}

/// A chain's slides: some that lead in, one for each link, and one that concludes.
struct Links {
    int leadIn = 0;
    int count = 0;
};

std::optional<Links> linksOf(const Deduction& deduction, int slides)
{
    using namespace evidence;
    if (isAnyOf<Chain, GroupedChain, Colouring>(deduction.evidence))
        return Links{0, slides - 1};
    if (isAnyOf<RemotePair, ForcingChain>(deduction.evidence) && slides > 2)
        return Links{1, slides - 2};
    return std::nullopt;
}

} // namespace

std::vector<Slide> Slides::of(const AnyHint& hint, const Candidates& position)
{
    const auto about = [](Cell cell, const QString& title, const QString& text, const Overlay& overlay) {
        return std::vector<Slide>{
            {.title = title, .text = text.arg(Places::cellInFull(cell)), .overlay = overlay, .cell = cell}};
    };
    return match(
        hint, [&](const Proof& proof) { return ofProof(proof, position); },
        [&](const TakeBack& wrong) {
            //: %1 is a digit and %2 a cell: "row 3, column 5".
            const QString text = tr("The %1 in %2 is wrong. What you wrote after it may be wrong too.");
            return about(wrong.entry.cell, tr("A wrong digit"), text.arg(Places::digit(wrong.entry.digit)),
                         {.wrong = {wrong.entry.cell}});
        },
        [&](const Reveal& reveal) {
            //: %1 is a cell: "row 3, column 5".
            const QString text = tr(
                "Your digits are right, but no rule that Ninegrid knows proves another. It can reveal the one in %1.");
            return about(reveal.answer.cell, tr("No rule applies"), text, {.pattern = {reveal.answer.cell}});
        },
        [&](const MissingNote& missing) {
            //: %1 is a cell: "row 3, column 5".
            const QString text = tr("The digit that belongs in %1 is not among its notes.");
            return about(missing.cell, tr("A missing note"), text, {.contrast = {missing.cell}});
        });
}

std::vector<Slide> Slides::of(const Deduction& deduction, const Candidates& before)
{
    QStringList texts = Explanation::reasons(deduction, before);
    std::vector<Slide> slides;
    for (const Overlay& overlay : overlaysOf(deduction, before))
        slides.push_back(
            {.technique = deduction.technique,
             .title = TechniqueText::name(deduction.technique),
             .text = texts.takeFirst(),
             .overlay = overlay,
             .conclusion = Explanation::upshot(deduction),
             .legend = Explanation::legend(deduction),
             .cell = deduction.placement ? deduction.placement->cell : deduction.eliminations.front().cell});
    if (const std::optional<Links> links = linksOf(deduction, static_cast<int>(slides.size()))) {
        for (int link = 0; link < links->count; ++link)
            //: Of a chain.
            slides[links->leadIn + link].link = tr("link %1 of %2").arg(link + 1).arg(links->count);
        Slide whole = slides.back();
        whole.text = overview(deduction, links->count);
        slides.insert(slides.begin(), whole);
    }
    return slides;
}

QString Slides::overview(const Deduction& chain, int links)
{
    using namespace evidence;
    if (const auto* forcing = std::get_if<ForcingChain>(&chain.evidence)) {
        const QString cell = Places::cell(forcing->assumption.cell);
        const QString digit = Places::digit(forcing->assumption.digit);
        return match(
            forcing->contradiction,
            [&](CellWithoutDigit dead) {
                //: %1 and %3 are cells, and %2 is a digit.
                return tr("If %1 were %2, you would reach this dead end: no digit is left for %3. Let us see how.")
                    .arg(cell, digit, Places::cell(dead.cell));
            },
            [&](DigitWithoutPlace dead) {
                //: %1 is a cell, %2 and %3 are digits, and %4 is a row, column or box.
                return tr("If %1 were %2, you would reach this dead end: the digit %3 has no place left in %4. Let us see how.")
                    .arg(cell, digit, Places::digit(dead.digit), Places::house(dead.house));
            });
    }
    if (isAnyOf<Chain, GroupedChain>(chain.evidence))
        //: There are always at least two.
        return tr(
            "This is the whole chain. Its %n links are the solid arrows, and dashed ones join them. Let us follow it link by link.",
            nullptr, links);
    if (isAnyOf<Colouring>(chain.evidence))
        //: There are always at least two.
        return tr(
            "This is the whole chain. Its %n links are the solid arrows. Let us follow it link by link.",
            nullptr, links);
    //: There are always at least two.
    return tr("This is the whole chain. Its %n links are the dashed arrows. Let us follow it link by link.",
              nullptr, links);
}

Slide Slides::inOne(const Deduction& deduction, const Candidates& before)
{
    Slide slide = of(deduction, before).back();
    slide.text = Places::sentences(Explanation::reasons(deduction, before));
    return slide;
}

Slide Slides::repeated(Candidate entry, Repeated repeated)
{
    Slide slide{.title = tr("A clash"),
                .overlay = {.contrast = {repeated.holder}, .blocks = {{repeated.holder, entry.cell}}}};
    if (repeated.house)
        slide.overlay.houses = {*repeated.house};
    //: %1 is a digit, and %2 a row, column or box.
    const QString inHouse = tr("The digit %1 is already in %2.");
    //: %1 is a digit, and %2 a cell.
    const QString inPeer = tr("The digit %1 is already in %2, and the rules make these two cells differ.");
    slide.text = repeated.house ? inHouse.arg(Places::digit(entry.digit), Places::house(*repeated.house))
                                : inPeer.arg(Places::digit(entry.digit), Places::cell(repeated.holder));
    return slide;
}

std::vector<Slide> Slides::of(const Refutation& refutation, Candidate wrong, const Candidates& position)
{
    using Many = std::vector<Slide>;
    return match(
        refutation, [&](Repeated clash) { return Many{repeated(wrong, clash)}; },
        [&](const Deduction& step) {
            if (step.technique != Technique::ForcingChain)
                return of(step, position);
            // Whoever slips in an Easy puzzle need not learn the hardest technique's name to see where it
            // leads.
            Many slides = of(step, position);
            if (slides.size() <= 6)
                slides = {inOne(step, position)};
            for (Slide& slide : slides)
                slide = {.title = tr("A dead end"),
                         .text = slide.text,
                         .overlay = slide.overlay,
                         .legend = slide.legend};
            return slides;
        },
        [](HardToSee) {
            return Many{
                {.title = tr("A guess"),
                 .text = tr(
                     "The digit clashed with nothing, but nothing proved it either. Its cell could only be settled later on.")}};
        });
}

Slide Slides::whereToLook(const Proof& proof, const Layout& layout)
{
    // Only the first step can be seen on the board as it stands.
    const Technique technique = proof.steps.front().technique;
    const Whereabouts where = whereaboutsOf(proof.steps.front(), layout);
    const QString place = where.houses.empty() ? Places::cells(where.cells) : Places::houses(where.houses);
    QString text;
    if (technique == Technique::LastCell || technique == Technique::CageRemainder)
        //: %1 is a row, column or box.
        text = tr("Look at %1: only one cell is empty.").arg(place);
    else if (technique == Technique::HiddenSingle)
        //: %1 is a row, column or box.
        text = tr("Look at %1: one of its missing digits fits in only one cell.").arg(place);
    else if (technique == Technique::NakedSingle)
        //: %1 is a cell: "row 3, column 5".
        text = tr("Look at %1: only one digit fits there.").arg(Places::cellInFull(where.cells.first()));
    else if (std::holds_alternative<evidence::RuleOf45>(proof.steps.front().evidence))
        //: %1 is one or more rows, columns or boxes.
        text = (layout.hasCluesBesidesCages() ? tr("Look at %1, and add up the clues there.")
                                              : tr("Look at %1, and add up the cages there."))
                   .arg(place);
    else if (where.clue && !where.clue->cells.empty())
        //: %1 is "the thermometer at R1C3", or another clue.
        text = tr("Look at %1, and at which digits it allows.").arg(ClueWords::place(*where.clue));
    else if (technique == Technique::LawOfLeftovers)
        //: %1 is one or more rows or columns.
        text = tr("Look at %1, and at the regions that lie mostly there.").arg(place);
    else if (std::holds_alternative<evidence::HiddenSubset>(proof.steps.front().evidence))
        //: %1 is a row, column or box.
        text = tr("Look at %1: which digits have only a few places there?").arg(place);
    else if (where.digit)
        //: %2 is one or more rows, columns or boxes.
        text = tr("Look at where the digit %1 can go in %2.").arg(Places::digit(*where.digit), place);
    else
        //: %1 is a row, column or box, or a list of cells.
        text = tr("Look at which digits can go in %1.").arg(place);

    if (const auto steps = static_cast<int>(proof.steps.size()); steps > 1)
        text = Places::sentences(
            //: There are always at least two.
            {text, tr("It is the first of %n steps that prove a digit.", nullptr, steps)});
    return {.technique = technique,
            .title = TechniqueText::name(technique),
            .text = text,
            .overlay = {.houses = where.houses, .pattern = where.cells},
            .cell = technique == Technique::NakedSingle ? std::optional(where.cells.first()) : std::nullopt};
}

Slide Slides::nudge(const Deduction& single, const Grid& board)
{
    Slide slide = whereToLook(Proof{{single}}, board.layout());
    const auto [cell, digit] = *single.placement;
    if (single.technique == Technique::HiddenSingle) {
        //: %1 is a digit, and %2 a row, column or box.
        slide.text = tr("Where in %2 can the digit %1 go?")
                         .arg(Places::digit(digit), Places::houses(slide.overlay.houses));
        slide.overlay.contrast = board.cellsWith(digit);
        return slide;
    }
    const QString highest = QString::number(board.layout().size());
    if (single.technique == Technique::NakedSingle) {
        slide.overlay.houses = board.layout().housesAndCageOf(cell);
        const bool plain = slide.overlay.houses.size() == 3 && !board.layout().hasRegions() &&
                           board.layout().clues().empty() && Candidates(board).at(cell).size() == 1;
        //: %1 is a cell: "row 3, column 5".
        const QString question =
            plain
                ? tr("Look at %1, and count from 1 to %2. Which digit is not yet in this cell’s row, column or box?")
                : tr("Count from 1 to %2. Which digit is still possible in %1?");
        slide.text = question.arg(Places::cellInFull(cell), highest);
    } else if (single.technique == Technique::ClueRemainder) {
        //: %1 is a cell: "row 3, column 5".
        slide.text = tr("Which digit does the clue leave for %1?").arg(Places::cellInFull(cell));
    } else if (isVariantTechnique(single.technique)) {
        //: %1 is a cell: "row 3, column 5".
        slide.text = tr("What do the sums leave for %1?").arg(Places::cellInFull(cell));
    } else {
        //: %1 is a row, column or box.
        slide.text = tr("Count from 1 to %2. Which digit is missing from %1?")
                         .arg(Places::houses(slide.overlay.houses), highest);
    }
    slide.overlay.pattern = {cell};
    slide.cell = cell;
    return slide;
}

std::vector<Slide> Slides::ofProof(const Proof& proof, Candidates position)
{
    std::vector<Slide> slides{whereToLook(proof, position.layout())};
    if (proof.steps.front().placement)
        slides.push_back(nudge(proof.steps.front(), position.grid()));
    CellSet changed;
    for (std::size_t step = 0; step < proof.steps.size(); ++step) {
        for (Slide& slide : of(proof.steps[step], position)) {
            // The player's notes may still have what the earlier steps ruled out.
            for (const Cell cell : changed)
                slide.overlay.candidates[cell.index()] = position.at(cell);
            slide.step = step;
            slides.push_back(std::move(slide));
        }
        apply(proof.steps[step], position);
        changed |= CandidateSet(proof.steps[step].eliminations).cells();
    }
    return slides;
}

} // namespace ninegrid
