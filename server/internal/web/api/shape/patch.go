package shape

import (
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// Patch describes the differences that package jsondiff writes between two values of a schema.
func (d Definitions) Patch(s *jsonschema.Schema) *jsonschema.Schema {
	name, refers := strings.CutPrefix(s.Ref, refPrefix)
	switch {
	case refers && d[name].Properties != nil:
		if d[name+".patch"] == nil {
			d[name+".patch"] = new(jsonschema.Schema)
			*d[name+".patch"] = *d.patchOfObject(d[name])
		}
		return Ref(name + ".patch")
	case s.Items != nil:
		return d.patchOfList(s.Items)
	}
	whole := s.CloneSchemas()
	whole.Description = ""
	return whole
}

func (d Definitions) patchOfObject(object *jsonschema.Schema) *jsonschema.Schema {
	patch := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}, PropertyOrder: object.PropertyOrder}
	for key, property := range object.Properties {
		patch.Properties[key] = OrNull(d.Patch(property))
	}
	return patch
}

func (d Definitions) patchOfList(item *jsonschema.Schema) *jsonschema.Schema {
	changes := &jsonschema.Schema{Type: "object", Required: []string{"items"}, Properties: map[string]*jsonschema.Schema{
		"order": {Type: "array", Items: &jsonschema.Schema{Type: "integer", Minimum: new(0.0)}},
		"items": {Type: "object", PropertyNames: &jsonschema.Schema{Pattern: `^[0-9]+$`}, AdditionalProperties: d.Patch(item)},
	}}
	return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{changes, {Type: "array", Items: item.CloneSchemas()}}}
}
