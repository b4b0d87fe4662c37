"""`python -m agents.learning [MODELS_FOLDER]` prints cross-validated figures on the shipped documents and requests."""

import sys
from pathlib import Path
from statistics import mean

from agents.institution import load_institution
from agents.learning.extractor import FeatureExtractor
from agents.learning.training import train
from agents.thresholds import REVIEW_BELOW
from models.loading import load_models
from models.profiles import default_profile_name, load_profile


def main(arguments: list[str]) -> None:
    encoder = load_models(load_profile(default_profile_name()), Path(arguments[0])).encoder if arguments else None
    extractor = FeatureExtractor(load_institution())
    answers = train(extractor, encoder)[1]
    sure = [one for one in answers if one.type and one.unit and min(one.type[1], one.unit[1]) >= REVIEW_BELOW]
    print(f"documents         {len(answers)}")
    print(f"type accuracy     {mean(one.type_right for one in answers):.3f}")
    print(f"routing accuracy  {mean(one.unit_right for one in answers):.3f}")
    print(f"sent to review    {1 - len(sure) / len(answers):.3f}")
    print(f"rest right        {mean(one.type_right and one.unit_right for one in sure):.3f}")


if __name__ == "__main__":
    main(sys.argv[1:])
