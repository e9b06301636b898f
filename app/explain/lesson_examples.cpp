#include "app/explain/lesson_examples.h"

#include "core/grid/puzzle_text.h"
#include "core/learn/practice_puzzle.h"
#include "core/logic/techniques.h"
#include "core/logic/whole_step.h"

namespace ninegrid {
namespace {

struct ExampleBoard {
    Technique technique;
    /// For lines and dots, the whole puzzle text.
    std::string_view digits;
};

/// On each board, the first instance of the technique is the example.
constexpr auto exampleBoards = std::to_array<ExampleBoard>({
    {Technique::LastCell,
     ".2.6..159..8752436563..4.82.52...394......625..642587164..7.21328..4..6...9...548"},
    {Technique::CageRemainder,
     "593768....6.......2...............5....2..............................136....7..."},
    {Technique::HiddenSingle,
     "543629781...4..5237.....6948593..47.3.49..81.....4893.26...435.9.....14.43.79.268"},
    {Technique::NakedSingle,
     "592837614478......136....78265.19...7132.8...84967.1...57.......847.2..1621584.9."},
    {Technique::RuleOf45,
     "5..............5.7..41..8.......345...............4.8....3...7......6............"},
    {Technique::CageCombinations,
     ".9.7....4.......3................4......8....3...5....1............4.9.36.9......"},
    {Technique::Pointing,
     ".894123..2..9.3.1.3418....9.38.21...19..84..35243..7819721485364..23....8.36....2"},
    {Technique::Claiming,
     "9.4..7.15.75...6.9.1..597.2.5...4...78359216414...6.5...174.596597.614.84..9.5.71"},
    {Technique::NakedPair,
     "..6...7.2......4.6.91.67538612..5389985613247..49281651.9....7454.....2..67..495."},
    {Technique::CageDigit,
     ".9.7.81..........72....5...........14.7..13.......................8.....6........"},
    {Technique::CageOverlap,
     "5.3.6812.86.4....7.7............3.5.4.7.....6.1..54....4...967572..4........1.248"},
    {Technique::HiddenPair,
     ".2..1..39..8....6297.2..481..1389257237465..88597216437....2..6..26...74....7.325"},
    {Technique::InniesAndOuties,
     "...........1.....7.7..3.....8...3.........39.....5....1....9.7........1...9......"},
    {Technique::LawOfLeftovers,
     ".1.65......982.47.7..4.165.3.7....6.4........2...7...4...93.....36..2..99.85..3.."},
    {Technique::NakedTriple,
     "..5843.2.4..9.1578.8.5.73.432469...785617493219723...65...1..8.....8.7.5..8.562.."},
    {Technique::HiddenTriple,
     "872.5....1.5......3.4.7...8.28.6..9.416937825.39...6.1957618..2283794..6641523987"},
    {Technique::XWing, ".7896.2..56.2178....184..6.18...6.72.....21866..1783....6589....9.631..8815724639"},
    {Technique::Swordfish,
     "58..4..72..47.53.8.37...954..64..78384...75..7.38.64....857.23..72....45.1526.897"},
    {Technique::RemotePair,
     "586912473743568912...347856872695134.3587.629.6..23587658739241..7.8639539.25.768"},
    {Technique::Skyscraper,
     "...96.15.......92.9...1.3675.9...286.2869.5733768..419294586731.....984.8.73..69."},
    {Technique::TwoStringKite,
     "532..97..176483..99845..16325..94..164..5.9..3198..4...23....9..95.38.1..619.53.7"},
    {Technique::XyWing, "546.21..939186...28279....6934..6..575....6.316.5.3.9768.15...427...8..1415..2..8"},
    {Technique::EmptyRectangle,
     ".5328.16.6..13..42.21.96..3.16943.25235718694..4652...3.2.6....56..21...14..7.2.6"},
    {Technique::FinnedXWing,
     "396482571814735..2275619834.63.2.1.99....3..8.2894...3.....4.86...3....7........5"},
    {Technique::XyzWing, "67......345.3...7993..7..8.713254.9.589761234264983.5...5637...3465.......7...365"},
    {Technique::WWing, "34972.15.862351794....94...524.3.971...149......572.43.8..654..2..417.8.4.6.83..."},
    {Technique::UniqueRectangle1,
     ".9.178426147296385286..3..7.7...9..3.1..32.5..5..816..93.81..6..6.92..31.2136.5.."},
    {Technique::UniqueRectangle2,
     "..6127..8......2....23...6.2.8..5176764812359......824629....8.413.68.9258729.6.."},
    {Technique::UniqueRectangle4,
     "...4..3.9....9.58...3.7.1..829745631157.6.498.3.819725...6278.3268.3.9..37.9..2.6"},
    {Technique::UniqueRectangle3,
     ".13..682..6.1.873....23.169156489372...3615983985..41667.81.9.3..9..3..1531....87"},
    {Technique::HiddenRectangle,
     ".97182.3414.7369.8...4591.721..7384......137.7....5.19978314...326597481451268793"},
    {Technique::SimpleColouring,
     "9.83.27.1276184395.3.9.7.8.4.927.1.8.23.159.7.17........57..82338..2.579792538614"},
    {Technique::WxyzWing,
     "167..524.842...53.593..267.258713964936..8715714596382679854123425...896381..9457"},
    {Technique::NakedQuad,
     "35..4...9941.785.682........18..47...75.3.2...397...6.5934276..182653947764...352"},
    {Technique::Jellyfish,
     "6.87.45134.51...7831785.49.7894...5.154..87..23657..8457.28..4.94..178.586.945..7"},
    {Technique::HiddenQuad,
     "218694537943725..1..6318..48.29......914....8435.86.793.4.7...6.278.9.1.1.95.37.2"},
    {Technique::FinnedSwordfish,
     "5.926.8.36273.8..13.....62.8..6...3..64..3158.5381....4951367821..572..4...489.1."},
    {Technique::BugPlusOne,
     "637.51..4129.47.6.4859.67..861....47..4178632273.6.18..467132.87.8.9.3.63.268547."},
    {Technique::FinnedJellyfish,
     "5912.....3.25.4...4.7.....514.7.95..95..2.37427...5.1.824.5376.615.....3739.6..5."},
    {Technique::SueDeCoq,
     "8123679455734912686..852..7.5.6297.1...185..4..17345..1.524687....91345....578..."},
    {Technique::XChain, "1...6.9.4.943.165.865479213926.341...4.1.632.3.1...46....6.384.4..2175966...4873."},
    {Technique::XyChain, "546.21..939186...28279....6934..6..5758...6.31625.3.9768.15...427...8..1415..2..8"},
    {Technique::AlternatingChain,
     "...642.3..4...12..2....5..4178429.5.4..837129392516...621..8...5841.3.927392.48.."},
    {Technique::GroupedChain,
     ".2...6...94....6.1.67419..2.8.6..94..928.4.6.47659.2..238967...6142.....759148326"},
    {Technique::AlsXz, "489172536.....4297762593814946..5.2385342...91279364582....8..16.82..3.5.7.....82"},
    {Technique::ForcingChain,
     ".3..15.26..9.6...5.5..4...7985374261...582794...691358528436179.9.1576821..829543"},
    {Technique::ClueRemainder,
     "s9-ar1abacadae-ar1bgbfcfdf-ar1cedeee-ar1gfgefdec-ar1hehfhghh-ar1hiiiih-ar1iaibic-g2aebaedfbhc-g3cg"
     "-g4cceefagbhf-g5ecii-g7aibecbhdig-g8agcadh-g9ceddehgf-z14"},
    {Technique::ClueLimits,
     "s9-th0aeadacbbcb-th0bdcdcebfag-th0cgchcibiai-th0dedfdgdhei-th0ecfcfbfaeada-th0gfggghfheh"
     "-th0hahbhcgcfd-th0ibicid-th0iehegefeee-g3ffia-g5hf-g6ah-g7db-g8hg-g9if-z15"},
    {Technique::ClueFillings,
     "s9-di1aaab-di1adae-di1bbcb-di1bccc-di1bebf-di1bici-di1dedf-di1deee-di1eaeb-di1eeef-di1egfg-di1fdfe"
     "-di1gfhf-di1hghh-di1hiii-di1ifig-di1igih-ra2aeaf-ra2ahai-ra2bdcd-ra2cccd-ra2cgch-ra2cidi-ra2egeh"
     "-ra2fffg-ra2gaha-ra2hfif-g1acceeiff-g2afddecfg-g3ahegfe-g4ae-g5ad-g6aiehgg-g7ag-g8ab-g9aacf-z36"},
    {Technique::SeenPlaces,
     "s9-th0afaeadacbc-th0bbccddedee-th0bdbebfcgdheh-th0dgegfggggfge-th0fegdhcibia-th0figihhhg"
     "-th0gagbfbfcfd-g1bb-g2cc-g3ddfa-g4beff-g5fgid-g6addc-g7fb-g8fc-g9fd-z16"},
    {Technique::ClueDigit,
     "s9-di1acbc-di1bebf-di1bfcf-di1cbdb-di1cfdf-di1chdh-di1ddde-di1dfdg-di1dgeg-di1ehei-di1fhfi-di1gchc"
     "-di1gehe-di1haia-di1hfif-ra2afag-ra2bdbe-ra2cada-ra2cbcc-ra2dbeb-ra2dhdi-ra2dheh-ra2eced-ra2fcfd"
     "-ra2fggg-ra2gegf-ra2gfhf-ra2heie-g1cediecff-g2afdhedge-g3adchdbeffghe-g4daehgf-g5bfcgdeei"
     "-g6cfddebggie-g7aecidf-g8bddghf-g9cddcif-z37"},
    {Technique::LookAhead,
     "s9-th0aiahag-th0bdbebfcf-th0bhchcgdgeg-th0cccbcabaaaab-th0dhdieifi-th0fefffgghhh-th0gbfbebecdd"
     "-th0gchbhaga-th0hdgdfdfc-th0iaibicidie-th0ighggfge-g1ccdheafegb-g2cbdcfhggia-g3cadifbgche"
     "-g4cedaeiffgdhgib-g5bachdbfggfhiic-g6cgehfagihbid-g7aabfcidgebfdhc-g8agbbcdecfiha-g9abbicfddegfcgahh"
     "-z20"},
});
static_assert(std::ranges::is_permutation(exampleBoards, everyTechnique, {}, &ExampleBoard::technique),
              "Each technique has an example.");

constexpr std::string_view exampleCages =
    "s9-k14aaab-k10acbbbc-k11adbd-k15aeafag-k6ahai-k19bacada-k16bebfcf-k8bgbh-k16bici-k15cbdb-k7cccddc"
    "-k10cede-k12cgdg-k11chdh-k8dded-k17dfefffgf-k14dieifigi-k9eaeb-k21ecfcgc-k22eefdfe-k12egeh-k8fafbgb"
    "-k13fggg-k15fhgh-k8gaha-k5gdge-k16hbhcic-k12hdhe-k15hfhg-k4hhhi-k9iaib-k6idie-k9ifig-k12ihii-z34";
constexpr std::string_view exampleRegions =
    "s9-r1aaabbabbcacbcccdce-r2acadaeafbcbdbebfcf-r3agahaibgbhcgchdfdg-r4bicidhdieheifgfhfi"
    "-r5dadbdceaebfafbgaha-r6dddeecedeeefegfeff-r7fcfdgbgchbhciaibic-r8gdhdhehfhgidieifig"
    "-r9gegfggghgihhhiihii-z9";

Layout exampleLayout(Variant variant)
{
    if (variant == Variant::Classic)
        return {};
    return readPuzzleText(variant == Variant::Killer ? exampleCages : exampleRegions)->layout();
}

} // namespace

LessonExample lessonExample(Technique technique)
{
    const std::string_view digits =
        std::ranges::find(exampleBoards, technique, &ExampleBoard::technique)->digits;
    const Variant variant = variantFor(technique);
    const Grid board = hasLinesOrDots(variant) ? *readPuzzleText(digits)
                                               : Grid::parse(digits, exampleLayout(variant)).value();
    const Candidates position(board);
    return {board, wholeStep(findAll(technique, position).at(0), position)};
}

} // namespace ninegrid
