package app

import (
	"context"

	"wardrobe/internal/pipeline"
)

// Route takes a recommendation through its stages.
type Route func(context.Context, *pipeline.Progress, *pipeline.Recommendation) error

type routeKey struct{}

// WithRoute has the recommendations made under ctx take another route than the
// declared order. It is for measuring other routes; no request can choose one.
func WithRoute(ctx context.Context, route Route) context.Context {
	return context.WithValue(ctx, routeKey{}, route)
}

func routeOf(ctx context.Context) Route {
	if route, ok := ctx.Value(routeKey{}).(Route); ok {
		return route
	}
	return func(ctx context.Context, p *pipeline.Progress, r *pipeline.Recommendation) error {
		return pipeline.Run(ctx, p, r, pipeline.RecommendationStages()...)
	}
}
