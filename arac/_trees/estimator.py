"""What scikit-learn's `clone`, `GridSearchCV` and `Pipeline` ask of a model."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self

from arac._support.checks import one_of
from arac._support.messages import AracError


class NotFittedError(AracError, AttributeError):
    """The forest has not learnt this. As an AttributeError, it makes `hasattr` answer False."""


@dataclass(eq=False)
class Estimator:
    """A model whose options are the fields of a dataclass."""

    _estimator_type: ClassVar[str | None] = None

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The options by name."""
        return {option.name: getattr(self, option.name) for option in fields(self)}

    def set_params(self, **options: Any) -> Self:
        """Change some options for the next `fit`."""
        for name in options:
            one_of(name, "option", self.get_params())
        vars(self).update(options)
        return self

    def __sklearn_tags__(self) -> Any:
        """What kind of model this is. Only scikit-learn asks, so only then is it imported."""
        from sklearn import utils  # type: ignore[import-untyped]

        return utils.Tags(
            self._estimator_type,
            utils.TargetTags(required=True),
            classifier_tags=utils.ClassifierTags() if self._estimator_type == "classifier" else None,
            regressor_tags=utils.RegressorTags() if self._estimator_type == "regressor" else None,
        )
