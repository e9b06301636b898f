#include "app/text/technique_text.h"

namespace ninegrid {

QString TechniqueText::name(Technique technique)
{
    const auto rectangle = [](int type) { return tr("Unique rectangle, type %1").arg(type); };
    switch (technique) {
    case Technique::LastCell: return tr("Last cell");
    case Technique::HiddenSingle: return tr("Hidden single");
    case Technique::NakedSingle: return tr("Naked single");
    case Technique::Pointing: return tr("Pointing");
    case Technique::Claiming: return tr("Claiming");
    case Technique::NakedPair: return tr("Naked pair");
    case Technique::HiddenPair: return tr("Hidden pair");
    case Technique::NakedTriple: return tr("Naked triple");
    case Technique::HiddenTriple: return tr("Hidden triple");
    case Technique::XWing: return tr("X-Wing");
    case Technique::Swordfish: return tr("Swordfish");
    case Technique::Skyscraper: return tr("Skyscraper");
    case Technique::TwoStringKite: return tr("2-String Kite");
    case Technique::XyWing: return tr("XY-Wing");
    case Technique::EmptyRectangle: return tr("Empty Rectangle");
    case Technique::FinnedXWing: return tr("Finned X-Wing");
    case Technique::XyzWing: return tr("XYZ-Wing");
    case Technique::WWing: return tr("W-Wing");
    case Technique::UniqueRectangle1: return rectangle(1);
    case Technique::UniqueRectangle2: return rectangle(2);
    case Technique::UniqueRectangle4: return rectangle(4);
    case Technique::NakedQuad: return tr("Naked quad");
    case Technique::Jellyfish: return tr("Jellyfish");
    case Technique::HiddenQuad: return tr("Hidden quad");
    case Technique::FinnedSwordfish: return tr("Finned Swordfish");
    case Technique::BugPlusOne: return tr("BUG+1");
    case Technique::FinnedJellyfish: return tr("Finned Jellyfish");
    case Technique::XChain: return tr("X-Chain");
    case Technique::XyChain: return tr("XY-Chain");
    case Technique::AlternatingChain: return tr("Alternating chain");
    case Technique::AlsXz: return tr("ALS-XZ");
    case Technique::ForcingChain: return tr("Forcing chain");
    case Technique::RemotePair: return tr("Remote pair");
    case Technique::UniqueRectangle3: return rectangle(3);
    case Technique::HiddenRectangle: return tr("Hidden rectangle");
    case Technique::SimpleColouring: return tr("Simple colouring");
    case Technique::WxyzWing: return tr("WXYZ-Wing");
    case Technique::SueDeCoq: return tr("Sue de Coq");
    case Technique::GroupedChain: return tr("Grouped chain");
    case Technique::CageRemainder: return tr("Last cell of a cage");
    case Technique::RuleOf45: return tr("Rule of 45");
    case Technique::CageCombinations: return tr("Cage combinations");
    case Technique::CageDigit: return tr("Digit that a cage must hold");
    case Technique::CageOverlap: return tr("Cage and house overlap");
    case Technique::InniesAndOuties: return tr("Innies and outies");
    //: A clue is a thermometer, an arrow, a dot or the like, and not a given digit.
    case Technique::ClueRemainder: return tr("Digit that a clue forces");
    case Technique::ClueLimits: return tr("What a clue allows");
    case Technique::ClueFillings: return tr("Ways to fill a clue");
    case Technique::ClueDigit: return tr("Digit that a clue must hold");
    case Technique::SeenPlaces: return tr("Seeing every place");
    case Technique::LookAhead: return tr("Looking ahead");
    case Technique::LawOfLeftovers: return tr("Law of leftovers");
    }
    return {};
}

} // namespace ninegrid
