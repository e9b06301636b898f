#pragma once

#include "core/generate/generator.h"

#include <QTest>

namespace ninegrid::test {

/// The same Easy puzzle each time.
inline Puzzle easyPuzzleOf(Variant variant, std::uint64_t seed = 1)
{
    Rng rng(seed);
    return generate(PuzzleKind{variant, Level::Easy}, rng);
}

/// Rules that nothing in the product knows by name: four more boxes, between the usual ones.
inline Puzzle easyWindoku()
{
    LayoutPlan plan;
    for (const Cell corner : {Cell(1, 1), Cell(1, 5), Cell(5, 1), Cell(5, 5)})
        plan.extraHouses.push_back(rectangleOf(corner, 3, 3));
    Rng rng(1);
    return generate(*Layout::from(plan), Level::Easy, Symmetry::None, rng);
}

/// The column "variant", with a row for each but the classic game.
inline void addVariantRows()
{
    QTest::addColumn<Variant>("variant");
    for (const Variant variant : allVariants)
        if (variant != Variant::Classic)
            QTest::newRow(std::string(variantId(variant)).c_str()) << variant;
}

} // namespace ninegrid::test
